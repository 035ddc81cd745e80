"""Face embeddings, by which signers are told apart."""
