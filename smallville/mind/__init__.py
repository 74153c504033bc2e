"""What goes on in one resident: memory, plans, talk and reflection."""
