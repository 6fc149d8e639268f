//! Chapter 3: false changes and unseen ones.
