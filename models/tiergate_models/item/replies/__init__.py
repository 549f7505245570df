"""The one reader of replies: any vendor's shape becomes a list of typed messages."""
