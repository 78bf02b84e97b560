//! Tests of the catalogues, and of how a translation is filled in.

mod catalogues;
mod messages;
mod translations;
