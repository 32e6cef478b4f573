"""Der Führer: the last elections of the Weimar Republic."""
