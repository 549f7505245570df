"""Command tiers: running a project's own tests on a throwaway checkout with a diff applied."""
