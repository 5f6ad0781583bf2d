"""Trains manyhands' network on inputs that the Rust core exports."""
