//! The remedies that the field guide gives, tried on the whole engine.
