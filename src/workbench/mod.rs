//! Three manifests in, every verb's outcome out.
