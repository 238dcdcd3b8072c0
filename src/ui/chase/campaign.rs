#[derive(Clone)]
pub struct CampaignLevel {
    pub name: String,
    pub number: usize,
    pub par: u32,
    pub map: std::sync::Arc<crate::engine::map::Map>,
}
impl CampaignLevel {
    pub fn title(&self) -> String {
        self.name.clone()
    }
    pub fn idea(&self) -> String {
        self.name.clone()
    }
}
pub fn campaign() -> Vec<CampaignLevel> {
    Vec::new()
}
pub fn stars(_: u32, _: u32) -> u8 {
    0
}
