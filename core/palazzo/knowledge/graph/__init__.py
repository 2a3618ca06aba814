"""What links the palace together: facts, tunnels and hallways. Each is as visible as what it was drawn from."""
