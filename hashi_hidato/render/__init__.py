"""Pictures, and the documents that hold them."""
