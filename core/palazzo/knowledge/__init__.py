"""What is drawn from the rooms or kept beside them: facts, tunnels, closets, topics and diaries."""
