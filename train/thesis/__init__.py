"""The networks of Müller's thesis, which count a document's authors."""
