//! Gives the Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=packaging/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon("packaging/icon.ico")
        .set("ProductName", "Pips & Pebbles")
        .set("FileDescription", "Pips & Pebbles");
    // The program runs without an icon, and a type check on another system has no tool to make one.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the program gets no icon: {error}");
    }
}
