"""The fast side: bitboard playouts, guesses at hidden hands, the networks and the evaluation."""
