format: 1
title: The Icehouse
