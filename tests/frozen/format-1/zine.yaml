format: 1
title: The Icebox
editor: The Editor
rates: {issues: 10, price: 1.00, game fee: 0.50}
prizes: {quiz: 1}
