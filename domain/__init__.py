"""Pure rules: no I/O, no clock, no `random`. The modules at this level are the kernel."""
