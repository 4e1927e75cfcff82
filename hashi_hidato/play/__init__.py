"""The local page for playing and editing, and the server that answers its questions."""
