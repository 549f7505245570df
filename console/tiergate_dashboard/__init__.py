"""The pages that the API serves to browsers."""
