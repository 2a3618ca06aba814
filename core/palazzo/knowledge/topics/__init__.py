"""What rooms are about, judged by the vectors that the meaning index has stored. No model is ever loaded here."""
