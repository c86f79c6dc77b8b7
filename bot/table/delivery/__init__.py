"""The outbox, and what is done when Discord fails to deliver."""
