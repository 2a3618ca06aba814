"""Knowing a chat by what is in it, where its source gives no ids that can be trusted."""
