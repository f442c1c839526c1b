//! What release 0.1.0 promised. A test here changes only to correct a wrong result.

#[cfg(feature = "cli")]
mod console;
mod library;
mod search;

/// Fails to compile unless each type has all of the traits.
macro_rules! assert_traits {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has_traits<T: $($traits)+ + Send + Sync>() {}
        $(has_traits::<$type>();)+
    }};
}

/// Takes a struct apart and builds it again, so that a field can be neither added nor changed.
macro_rules! assert_fields {
    ($value:expr => $struct:ident { $($field:ident: $type:ty),+ $(,)? }) => {{
        let $struct { $($field),+ } = $value;
        $(let $field: $type = $field;)+
        $struct { $($field),+ }
    }};
}

/// Matches on exactly these variants, and gives them as an array.
macro_rules! all_variants {
    ($enum:ident: $($variant:ident),+ $(,)?) => {
        [$($enum::$variant),+].map(|value| match value {
            $($enum::$variant => value),+
        })
    };
}

use {all_variants, assert_fields, assert_traits};
