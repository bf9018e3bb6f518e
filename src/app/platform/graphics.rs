//! Chooses the GPU and the graphics backend, and starts Bevy's renderer on them.

use bevy::render::RenderPlugin;
use bevy::render::settings::{MemoryHints, PowerPreference, WgpuSettings};

use crate::app::base::prelude::*;

/// The smallest block of GPU memory that wgpu allows.
const GPU_BLOCK: u64 = 4 << 20;

/// Takes the place of Bevy's `RenderPlugin`, after the display has been opened.
pub(super) fn plugin(app: &mut App) {
    // With the default blocks of 128 MB, the memory of a dropped sheet is never returned to the system.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: GPU_BLOCK..GPU_BLOCK };
    // The integrated GPU is enough for sprites, and a laptop's discrete one drains its battery.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let settings = WgpuSettings { memory_hints, power_preference, ..default() };
    #[cfg(target_os = "linux")]
    let render_creation = linux::vulkan_or_else_gl(app, settings);
    #[cfg(not(target_os = "linux"))]
    let render_creation = settings.into();
    // An idle app would not redraw when a pipeline finished compiling in the background.
    app.add_plugins(RenderPlugin { synchronous_pipeline_compilation: true, render_creation, ..default() });
}

/// On Linux, OpenGL can draw in a window only if wgpu is given the display handle first, which Bevy does not do.
#[cfg(target_os = "linux")]
mod linux {
    use std::sync::Arc;

    use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper};
    use bevy::render::settings::RenderCreation;
    use bevy::tasks::block_on;
    use bevy::winit::DisplayHandleWrapper;
    use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, RequestAdapterOptions};

    use super::*;

    pub(super) fn vulkan_or_else_gl(app: &App, settings: WgpuSettings) -> RenderCreation {
        let allowed = settings.backends.unwrap_or(Backends::all());
        let instance = |backends: Backends| {
            let display = Box::new(app.world().resource::<DisplayHandleWrapper>().0.clone());
            let descriptor = InstanceDescriptor::new_with_display_handle(display);
            Instance::new(InstanceDescriptor {
                backends: backends & allowed,
                flags: settings.instance_flags,
                ..descriptor
            })
        };
        let has_vulkan = !block_on(instance(Backends::VULKAN).enumerate_adapters(Backends::VULKAN)).is_empty();
        let gl = (!has_vulkan).then(|| open(instance(Backends::GL), &settings)).flatten();
        gl.unwrap_or_else(|| WgpuSettings { backends: Some(Backends::VULKAN & allowed), ..settings }.into())
    }

    fn open(instance: Instance, settings: &WgpuSettings) -> Option<RenderCreation> {
        let options = RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&options)).ok()?;
        let wanted = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    }
}
