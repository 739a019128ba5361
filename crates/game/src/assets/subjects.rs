//! Remembers where the subject of each picture is, so that a picture is searched only once.

use std::collections::BTreeMap;

use overhand_paint::image::Image;
use overhand_paint::kurbo::Vec2;
use overhand_paint::raster::find_subject;
use overhand_project::Project;
use overhand_store::Cache;
use parking_lot::Mutex;

/// The `[x, y]` of each picture's subject, by the picture's digest.
type Found = BTreeMap<String, [f64; 2]>;

/// The subjects of one game's pictures.
pub(super) struct Subjects {
    cache: Cache,
    cache_name: String,
    /// It is read from the cache when the first is asked for.
    found: Mutex<Option<Found>>,
    /// How many the cache has.
    saved: Mutex<usize>,
}

impl Subjects {
    pub fn new(project: &Project) -> Self {
        Self {
            cache: project.cache.clone(),
            cache_name: format!("subjects-{}.json", project.key),
            found: Mutex::default(),
            saved: Mutex::default(),
        }
    }

    /// Where a picture's subject is. One that cannot be decoded has none, and its painter says why.
    pub fn of(&self, image: &Image) -> Option<Vec2> {
        let key = image.digest().to_string();
        if let Some([x, y]) = self.with_found(|found| found.get(&key).copied()) {
            return Some(Vec2::new(x, y));
        }
        let subject = find_subject(image).ok()?;
        self.with_found(|found| found.insert(key, [subject.x, subject.y]));
        Some(subject)
    }

    fn with_found<T>(&self, work: impl FnOnce(&mut Found) -> T) -> T {
        let mut found = self.found.lock();
        work(found.get_or_insert_with(|| {
            let known: Found = self.cache.load(&self.cache_name);
            *self.saved.lock() = known.len();
            known
        }))
    }

    /// Writes what has been found to the cache.
    pub fn save(&self) {
        if let Some(found) = &*self.found.lock()
            && found.len() > *self.saved.lock()
        {
            self.cache.save(&self.cache_name, found);
            *self.saved.lock() = found.len();
        }
    }
}
