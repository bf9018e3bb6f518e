//! The slots that only Euclid uses.

slots! {
    Picture {
        EUCLID_TABLE_WIDE "euclid_table_wide" "Euclid's table in landscape, stretched to 960 × 500",
        EUCLID_TABLE_TALL "euclid_table_tall" "Euclid's table in portrait, stretched to 390 × 376",
        STONE "stone" "A stone of Euclid's first pile; each frame is another variety; square",
        OTHER_STONE "other_stone" "A stone of Euclid's second pile; each frame is another variety; square",
        FACE_CALM "face_calm" "Euclid's computer at ease, looping; square",
        FACE_THINKING "face_thinking" "Euclid's computer choosing, looping; square",
        FACE_SMUG "face_smug" "Euclid's computer pleased with itself, looping; square",
        FACE_ANNOYED "face_annoyed" "Euclid's computer a little frustrated, looping; square",
        FACE_FURIOUS "face_furious" "Euclid's computer very frustrated, looping; square",
        FACE_TANTRUM "face_tantrum" "Euclid's computer in a tantrum, looping; square",
    }
    Sound {
        GRUMBLE "grumble" "Euclid's computer is annoyed",
        TANTRUM "tantrum" "Euclid's computer scatters the stones",
    }
    ShowKind {
        TANTRUM "tantrum" "Euclid's computer scatters the stones, which move for as long as the show lasts",
    }
}
