//! wgpu's device that accepts every command and draws nothing.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{
            RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
        },
        settings::RenderCreation,
    },
    tasks::block_on,
};

/// A device with WebGPU's default limits and no optional features.
// ANCHOR: device
pub fn that_draws_nothing() -> RenderCreation {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = wgpu::Backends::NOOP;
    descriptor.backend_options.noop.enable = true;
    // There is no driver to debug.
    descriptor.flags = wgpu::InstanceFlags::empty();
    let instance = wgpu::Instance::new(descriptor);
    let adapter = block_on(instance.request_adapter(&default()))
        .expect("the no-op backend always has an adapter");
    let (device, queue) = block_on(adapter.request_device(&default()))
        .expect("the no-op adapter always has a device");
    RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    )
}
// ANCHOR_END: device
