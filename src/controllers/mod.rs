//! Clients of the server that act on the sandbox's clock.
