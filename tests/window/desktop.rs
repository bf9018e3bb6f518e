//! A virtual display and sound card, with the game running on them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pips-and-pebbles");

pub fn pause(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..200).any(|_| {
        pause(0.2);
        holds()
    });
    assert!(held, "gave up waiting for {what}");
}

/// Ends its process when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Xvfb tidies up after itself only if it is asked politely.
        Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
        self.0.wait().ok();
    }
}

pub struct VirtualDesktop {
    game: Option<Running>,
    sound_card: Option<Running>,
    _screen: Running,
    display: String,
    home: TempDir,
    pub has_vulkan: bool,
}

impl VirtualDesktop {
    pub fn new() -> Self {
        Self::with_screen("1280x720")
    }

    pub fn with_screen(size: &str) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-noreset"];
        let mut screen = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb");
        let number = BufReader::new(screen.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            game: None,
            sound_card: None,
            _screen: Running(screen),
            display: format!(":{number}"),
            home: TempDir::new().unwrap(),
            has_vulkan: true,
        }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.home.path()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("LANGUAGE", "en");
        command
            .envs(["HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"].map(|name| (name, self.home.path())));
        command
    }

    pub fn fit_sound_card(&mut self) {
        self.write(".asoundrc", "pcm.!default pulse\nctl.!default pulse\n");
        let modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=out"];
        let server =
            self.command("pulseaudio").args(["-n", "--exit-idle-time=-1"]).args(modules).stderr(Stdio::null()).spawn();
        self.sound_card = Some(Running(server.expect("pulseaudio")));
        eventually("the sound card", || self.command("pactl").arg("info").output().unwrap().status.success());
    }

    pub fn unplug_sound_card(&mut self) {
        self.sound_card = None;
    }

    /// In a window that fills the screen.
    pub fn open(&mut self, arguments: &str) {
        self.open_scaled(&format!("{arguments} --size 1280x720"), "1");
    }

    /// Ends the game as the system does when it shuts down, and waits for it.
    pub fn terminate(&mut self) {
        self.game = None;
    }

    /// In the display's own pixels.
    pub fn window_size(&self) -> [u32; 2] {
        let report = self.run("xdotool", &["search", "--name", "Pips & Pebbles", "getwindowgeometry", "--shell"]);
        let report = String::from_utf8(report).unwrap();
        ["WIDTH=", "HEIGHT="].map(|name| report.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap())
    }

    pub fn open_scaled(&mut self, arguments: &str, scale: &str) {
        self.game = None;
        // Under nohup or a script's `&` a signal is ignored, and Bevy then answers none.
        let mut game = self.command("env");
        game.args(["--default-signal", PROGRAM]);
        game.args(arguments.split(' ')).args(["--data-dir", "."]).env("WINIT_X11_SCALE_FACTOR", scale);
        game.envs((!self.has_vulkan).then_some(("VK_ICD_FILENAMES", "/nowhere")));
        self.game = Some(Running(game.stderr(Stdio::null()).spawn().unwrap()));
        eventually("the window", || {
            let focus = ["search", "--onlyvisible", "--name", "Pips & Pebbles", "windowfocus"];
            self.command("xdotool").args(focus).status().unwrap().success()
        });
        eventually("the first picture", || self.share([0, 0, 1280, 720], |colour| colour[0] > 200) > 0.01);
    }

    pub fn keys(&self, names: &[&str]) {
        for name in names {
            pause(0.8);
            self.run("xdotool", &["key", name]);
        }
    }

    pub fn click(&self, x: u32, y: u32) {
        pause(0.8);
        self.run("xdotool", &["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.3", "click", "1"]);
    }

    /// The share of a part of the screen whose colour passes the test.
    pub fn share(&self, [x, y, width, height]: [u32; 4], test: fn([u8; 3]) -> bool) -> f64 {
        let bytes = self
            .run("import", &["-window", "root", "-crop", &format!("{width}x{height}+{x}+{y}"), "-depth", "8", "rgb:-"]);
        let (pixels, _) = bytes.as_chunks::<3>();
        pixels.iter().filter(|&&pixel| test(pixel)).count() as f64 / pixels.len() as f64
    }

    /// The loudest sample that the sound card plays during `act` and just after.
    pub fn loudest(&self, act: impl FnOnce()) -> u16 {
        let path = self.home.path().join("heard.raw");
        let mut recorder = self.command("parec");
        recorder
            .args(["-d", "out.monitor", "--format=s16le", "--latency-msec=30"])
            .stdout(fs::File::create(&path).unwrap());
        let recorder = Running(recorder.spawn().expect("parec"));
        eventually("the recording to start", || fs::metadata(&path).unwrap().len() > 0);
        act();
        pause(2.0);
        drop(recorder);
        let heard = fs::read(path).unwrap();
        heard.as_chunks::<2>().0.iter().map(|&sample| i16::from_le_bytes(sample).unsigned_abs()).max().unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.home.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.home.path().join(name)).ok()
    }

    pub fn review(&self, file: &str) -> serde_json::Value {
        serde_json::from_slice(&self.run(PROGRAM, &["review", file, "--json"])).unwrap()
    }

    pub fn saved_moves(&self, game: &str) -> Vec<String> {
        let review = self.review(&format!("saves/{game}.ron"));
        review["moves"].as_str().unwrap().split_whitespace().map(String::from).collect()
    }

    pub fn finished_games(&self) -> Vec<String> {
        let files = fs::read_dir(self.home.path().join("games")).into_iter().flatten().flatten();
        files.map(|file| file.path().display().to_string()).filter(|path| path.ends_with(".ron")).collect()
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(arguments).output().expect(program);
        assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}
