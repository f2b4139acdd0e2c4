//! The versioned formats of saves and share links.
