//! Every picture, sound, font and colour that a pack can set.

/// A named thing that a pack can set.
pub trait Slot: Copy + Ord + 'static {
    const ALL: &'static [Self];

    /// The key in `pack.ron`.
    fn name(self) -> &'static str;

    /// What it is for, as the pack guide words it.
    fn purpose(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|slot| slot.name() == name)
    }
}

macro_rules! slots {
    ($kind:ident { $($slot:ident $name:literal $purpose:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $kind { $($slot,)* }

        impl Slot for $kind {
            const ALL: &'static [Self] = &[$(Self::$slot,)*];

            fn name(self) -> &'static str {
                match self { $(Self::$slot => $name,)* }
            }

            fn purpose(self) -> &'static str {
                match self { $(Self::$slot => $purpose,)* }
            }
        }
    };
}

slots!(Picture {
    Backdrop "backdrop" "Behind every screen, stretched to the window",
    Icon "icon" "The window's icon and the pack's badge; square",
    Shadow "shadow" "Under a die, on the table; 2:1",
    Medal "medal" "An achievement: first frame locked, last frame earned; square",
    CardSkunk "card_skunk" "Skunk on the launcher; 23:20, cropped to fit",
    CardEuclid "card_euclid" "Euclid on the launcher; 23:20, cropped to fit",
    CardDicegame "card_dicegame" "Dicegame on the launcher; 23:20, cropped to fit",
    CardAwarchi "card_awarchi" "Awarchi on the launcher; 23:20, cropped to fit",
    CardOware "card_oware" "Oware on the launcher; 23:20, cropped to fit",
    MenuPlayers "menu_players" "Loops over the menu of who plays: a wave; 3:1",
    MenuSkill "menu_skill" "Loops over the menu of skill: moving dots; 3:1",
    MenuTarget "menu_target" "Loops over the menu of target scores: bouncing balls; 3:1",
    SkunkTableWide "skunk_table_wide" "Skunk's table in landscape, stretched to 1132 × 436",
    SkunkTableTall "skunk_table_tall" "Skunk's table in portrait, stretched to 390 × 456",
    DicegameTableWide "dicegame_table_wide" "Dicegame's table in landscape, stretched to 640 × 410",
    DicegameTableTall "dicegame_table_tall" "Dicegame's table in portrait, stretched to 290 × 194",
    EuclidTableWide "euclid_table_wide" "Euclid's table in landscape, stretched to 960 × 500",
    EuclidTableTall "euclid_table_tall" "Euclid's table in portrait, stretched to 390 × 376",
    AwarchiBoardWide "awarchi_board_wide" "The board in landscape, without holes, stretched to 1192 × 412",
    AwarchiBoardTall "awarchi_board_tall" "The board in portrait, without holes, stretched to 270 × 592",
    OwareBoardWide "oware_board_wide" "Oware's board in landscape, likewise",
    OwareBoardTall "oware_board_tall" "Oware's board in portrait, likewise",
    Die "die" "A die at rest: six frames, showing 1 to 6; square",
    DieTumble "die_tumble" "A thrown die: six runs of equal length, which end on 1 to 6; square",
    Flowerpot "flowerpot" "Skunk's pot, with room for a number on its side; 5:4",
    Plant "plant" "The plant from seedling to full bloom, rooted at the bottom centre; 4:5",
    PlantWilt "plant_wilt" "The grown plant wilting, played once; 4:5",
    SkunkCalm "skunk_calm" "The skunk beside a small pot, looping; square",
    SkunkWatch "skunk_watch" "The skunk beside a growing pot, looping; square",
    SkunkKeen "skunk_keen" "The skunk beside a large pot, looping; square",
    SkunkSulk "skunk_sulk" "The skunk when a pot is banked, looping; square",
    ShowSkunk "show_skunk" "The cloud in which SKUNK rises, played once across the stage",
    ShowDoubleSkunk "show_double_skunk" "The larger cloud of two 1s, played once across the stage",
    ShowWin "show_win" "The trophy and fireworks of YOU WON, played once across the stage. The last frame stays",
    ShowComputerWin "show_computer_win" "A wreath around the opponent who won, played once across the stage",
    ShowBust "show_bust" "The bang behind the title of a bust, played once across the stage",
    ShowBurst "show_burst" "Stars for a big bank, a large capture or a high score, played once across the stage",
    ShowMyth "show_myth" "The picture in the show of a secret; square",
    PropSkunkTrot "prop_skunk_trot" "The skunk trotting to the left, looping; square",
    PropSkunkSpray "prop_skunk_spray" "The skunk turning its tail to the left, played once; square",
    PropCloud "prop_cloud" "A puff of the skunk's spray; each frame is another variety; square",
    PropChip "prop_chip" "A chip, in which points travel; each frame is another variety; square",
    PropConfetti "prop_confetti" "A scrap of confetti; each frame is another variety; square",
    PropSpark "prop_spark" "A glint; each frame is another variety; square",
    PropGlow "prop_glow" "A pool of light; square",
    PropRays "prop_rays" "A sunburst; square",
    PropBall "prop_ball" "The ball that bounces for a winner, spinning in a loop; square",
    PropTrophy "prop_trophy" "A trophy; square",
    PropCross "prop_cross" "A cross being struck, played once; square",
    PropPencil "prop_pencil" "A pencil, with its tip at the bottom left; square",
    PropScales "prop_scales" "Scales that rock, looping; square",
    PropRain "prop_rain" "A rain cloud, looping; square",
    RivalMouse "rival_mouse" "Pip, in [six runs](#rivals); square",
    RivalRabbit "rival_rabbit" "Clover, likewise; square",
    RivalBadger "rival_badger" "Bramble, likewise; square",
    RivalFox "rival_fox" "Russet, likewise; square",
    RivalOwl "rival_owl" "Minerva, likewise; square",
    Plate "plate" "Any filled shape, as a [nine-slice](#nine-slices); square",
    PlateEdge "plate_edge" "The outline of a `plate`, likewise",
    PanelEdge "panel_edge" "The border of a card or a dialog, likewise",
    Button "button" "A button, likewise: first frame up, last frame pressed",
    Hole "hole" "One of the twelve holes; square",
    HomeWide "home_wide" "A home in landscape, stretched to 124 × 284",
    HomeTall "home_tall" "A home in portrait, stretched to 190 × 64",
    Bean "bean" "A bean; each frame is another variety; square",
    Stone "stone" "A stone of Euclid's first pile; each frame is another variety; square",
    OtherStone "other_stone" "A stone of Euclid's second pile; each frame is another variety; square",
    FaceCalm "face_calm" "Euclid's computer at ease, looping; square",
    FaceThinking "face_thinking" "Euclid's computer choosing, looping; square",
    FaceSmug "face_smug" "Euclid's computer pleased with itself, looping; square",
    FaceAnnoyed "face_annoyed" "Euclid's computer a little frustrated, looping; square",
    FaceFurious "face_furious" "Euclid's computer very frustrated, looping; square",
    FaceTantrum "face_tantrum" "Euclid's computer in a tantrum, looping; square",
});

slots!(Sound {
    Click "click" "A button is pressed",
    Focus "focus" "The focus moves",
    Refuse "refuse" "A choice is not allowed",
    Announce "announce" "A banner: last turn, overtime, last round",
    Hint "hint" "A hint appears",
    Achievement "achievement" "An achievement or a high score; applause",
    Throw "throw" "The dice leave the hand and tumble",
    Land "land" "The dice come to rest",
    Grow "grow" "A roll joins the pot; played higher as the pot grows",
    Bank "bank" "A pot is banked",
    Heartbeat "heartbeat" "A large pot is at risk",
    Skunk "skunk" "The skunk sprays",
    DoubleSkunk "double_skunk" "Two 1s, and the score drains",
    Bust "bust" "The point comes up again",
    Fanfare "fanfare" "A person wins",
    Gloat "gloat" "The computer wins: na-na na-na-na",
    Myth "myth" "A secret",
    Lift "lift" "Beans or stones are picked up",
    Bean "bean" "A bean lands; played higher with each one",
    Capture "capture" "Beans are captured",
    ExtraMove "extra_move" "A move earns another",
    Sweep "sweep" "Stones or leftover beans are swept away",
    Forced "forced" "A move leaves the other player no choice",
    Grumble "grumble" "Euclid's computer is annoyed",
    Tantrum "tantrum" "Euclid's computer scatters the stones",
    Knock "knock" "The dice knock together",
    Chip "chip" "A chip lands; played higher with each one",
    Pencil "pencil" "The pencil writes on the score card",
    Trot "trot" "The skunk trots in",
    Bounce "bounce" "The ball bounces",
    Draw "draw" "Nobody wins",
    MusicLauncher "music_launcher" "Loops on the launcher and menus",
    MusicTable "music_table" "Loops in lessons and reviews, and at any table for which the pack has no theme",
    MusicSkunk "music_skunk" "Skunk's theme",
    MusicSkunkEnd "music_skunk_end" "Takes over near the end of that game",
    MusicEuclid "music_euclid" "Euclid's theme",
    MusicEuclidEnd "music_euclid_end" "Takes over near the end of that game",
    MusicDicegame "music_dicegame" "Dicegame's theme",
    MusicDicegameEnd "music_dicegame_end" "Takes over near the end of that game",
    MusicAwarchi "music_awarchi" "Awarchi's theme",
    MusicAwarchiEnd "music_awarchi_end" "Takes over near the end of that game",
    MusicOware "music_oware" "Oware's theme",
    MusicOwareEnd "music_oware_end" "Takes over near the end of that game",
});

impl Sound {
    pub fn is_music(self) -> bool {
        self.name().starts_with("music_")
    }
}

slots!(Font {
    Title "title" "Titles and scores",
    Text "text" "Running text",
    Bold "bold" "Buttons, names and counts",
});

slots!(Colour {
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

slots!(ShowKind {
    Skunk "skunk" "A 1 loses a pot",
    SmallSkunk "small_skunk" "A 1 loses only the turn",
    DoubleSkunk "double_skunk" "Two 1s lose the score, which drains during the show",
    Bust "bust" "The point comes up again",
    BigBank "big_bank" "A large pot is banked",
    BigCapture "big_capture" "Many beans are captured",
    Announcement "announcement" "A last turn, overtime or the last round",
    Win "win" "A person wins",
    ComputerWin "computer_win" "The computer wins",
    Draw "draw" "Nobody wins outright",
    HighScore "high_score" "A new best total",
    Tantrum "tantrum" "Euclid's computer scatters the stones, which move for as long as the show lasts",
    Myth "myth" "A secret",
    Achievement "achievement" "A game earns an achievement or a medal",
    Trophy "trophy" "The cup is won",
    Solved "solved" "A puzzle is solved",
});

slots!(SceneId {
    Launcher "launcher" "The launcher",
    MenuPlayers "menu_players" "The menu of who plays",
    MenuSkill "menu_skill" "The menu of skill",
    MenuTarget "menu_target" "The menu of target scores",
    Setup "setup" "The page on which the other games are set up",
    Skunk "skunk" "Skunk's table",
    Euclid "euclid" "Euclid's table",
    Dicegame "dicegame" "Dicegame's table",
    Awarchi "awarchi" "Awarchi's table",
    Oware "oware" "Oware's table",
});
