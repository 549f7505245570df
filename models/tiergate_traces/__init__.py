"""OpenTelemetry: from a trace's spans to an item, and from a verdict to evaluation events."""
