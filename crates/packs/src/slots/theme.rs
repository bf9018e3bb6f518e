//! The fonts, the colours and the rivals, which are the same for every game.

use super::Slot;

macro_rules! fixed_slots {
    ($kind:ident { $($slot:ident $name:literal $purpose:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind { $($slot,)* }

        impl Slot for $kind {
            fn all() -> &'static [Self] {
                &[$(Self::$slot,)*]
            }

            fn name(self) -> &'static str {
                match self { $(Self::$slot => $name,)* }
            }

            fn purpose(self) -> &'static str {
                match self { $(Self::$slot => $purpose,)* }
            }
        }
    };
}

fixed_slots!(Font {
    Title "title" "Titles and scores",
    Text "text" "Running text",
    Bold "bold" "Buttons, names and counts",
});

fixed_slots!(Colour {
    Background "background" "The window, where no picture covers it",
    Text "text" "Text on the backdrop and on panels",
    Muted "muted" "Lesser text on the backdrop and on panels",
    Panel "panel" "Cards, plates and dialogs",
    Edge "edge" "The outline of a panel or a lesser button",
    Track "track" "The empty part of a bar or a slider",
    Accent "accent" "The thing to do next, and the focus",
    OnAccent "on_accent" "Text on the accent colour",
    Button "button" "An ordinary button",
    OnButton "on_button" "Text on an ordinary button",
    Quiet "quiet" "A lesser button, under `text`",
    Advice "advice" "Hints, previews and gains",
    Loss "loss" "Losses and warnings",
    Shade "shade" "Shadows, and the veil behind a dialog or a show",
    TableText "table_text" "Text on a table, a board or the flowerpot",
    TableNote "table_note" "The plate behind text on a table",
});

fixed_slots!(Animal {
    Mouse "mouse" "Pip",
    Rabbit "rabbit" "Clover",
    Badger "badger" "Bramble",
    Fox "fox" "Russet",
    Owl "owl" "Minerva",
});
