//! Compares this crate's JPEG decoder and PNG compressor with the libraries that could replace them.
//!
//! ```sh
//! export MALLOC_TRIM_THRESHOLD_=1000000000 MALLOC_MMAP_THRESHOLD_=33554432
//! cargo bench -p overhand-paint --bench codecs [-- FOLDER...]
//! ```
//!
//! The two variables make glibc keep freed memory, as Overhand's own allocator does. Without them,
//! the cost of fresh pages can outweigh the difference between two decoders.
//!
//! The baseline JPEGs of each folder are decoded, and its PNGs are compressed again. With no folder
//! it uses art that it makes, and compresses the manual's pictures too. Times are this thread's on
//! the processor where the system tells that, so that other work on the machine hardly counts.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use overhand_paint::benchmark::{decode_and_scale, decode_planes};
use overhand_paint::image::{Bitmap, Image};
use overhand_paint::kurbo::Size;
use overhand_paint::raster::Format;
use png::{DeflateCompression, Filter};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

const ROUNDS: usize = 7;
/// A round repeats its work for at least this long, since the system counts time in ticks.
const SHORTEST_ROUND: Duration = Duration::from_millis(150);
/// The most pictures of each kind that are taken from one folder.
const MOST_PICTURES: usize = 20;
/// The width that art is scaled to, which is that of a poker card's window at 300 dpi.
const ART_WIDTH: f64 = 660.0;

fn main() {
    let arguments = std::env::args().skip(1);
    let folders: Vec<String> = arguments
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    for folder in &folders {
        compare_decoders(folder, &pictures_in(Path::new(folder), "jpg"));
        compare_compressors(folder, &pictures_in(Path::new(folder), "png"));
    }
    if folders.is_empty() {
        let art: Vec<Picture> = (0..8).map(made_art).collect();
        compare_decoders("Made art", &art);
        compare_compressors("Made art", &art);
        let manual = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/images");
        compare_compressors("The manual", &pictures_in(&manual, "jpg"));
    }
}

/// A picture file in memory.
struct Picture {
    file: Vec<u8>,
    image: Arc<Image>,
}

impl Picture {
    fn new(file: Vec<u8>) -> Self {
        let image = Image::from_bytes("picture", file.clone()).expect("the picture can be read");
        Self { file, image }
    }

    fn planes(&self) -> Option<[Vec<u8>; 3]> {
        let size = self.image.size();
        decode_planes(&self.file, size.width as usize, size.height as usize)
    }

    fn scaled_size(&self) -> Size {
        let size = self.image.size();
        (size * (ART_WIDTH / size.width)).round()
    }

    fn bitmap(&self) -> Bitmap {
        let size = self.image.size();
        let rgba = decode_and_scale(&self.image, size).unwrap();
        Bitmap {
            width: size.width as u32,
            height: size.height as u32,
            rgba,
        }
    }
}

fn pictures_in(folder: &Path, extension: &str) -> Vec<Picture> {
    let entries = std::fs::read_dir(folder).expect("the folder can be read");
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|ending| ending == extension));
    paths.sort();
    paths.truncate(MOST_PICTURES);
    paths
        .iter()
        .map(|path| Picture::new(std::fs::read(path).unwrap()))
        .collect()
}

/// A JPEG of soft colours with a fine grain, as a painting has.
fn made_art(seed: u32) -> Picture {
    const WIDTH: u16 = 1024;
    const HEIGHT: u16 = 768;
    let mut random = seed;
    let mut samples = Vec::new();
    for y in 0..HEIGHT {
        for x in 0..WIDTH {
            random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let grain = f64::from(random >> 28);
            for channel in 1..=3 {
                let across = f64::from(x) * f64::from(channel) / 150.0;
                let down = f64::from(y) / 90.0 + f64::from(seed * channel);
                samples.push((120.0 + 90.0 * across.sin() * down.cos() + grain) as u8);
            }
        }
    }
    let mut file = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut file, 88);
    encoder
        .encode(&samples, WIDTH, HEIGHT, jpeg_encoder::ColorType::Rgb)
        .unwrap();
    Picture::new(file)
}

fn compare_decoders(title: &str, pictures: &[Picture]) {
    // Any other JPEG goes to zune-jpeg in either case.
    let baseline: Vec<&Picture> = pictures
        .iter()
        .filter(|picture| picture.planes().is_some())
        .collect();
    let to_planes = [
        Contender::new("ours", |picture: &&Picture| {
            picture.planes().unwrap()[0].len()
        }),
        Contender::new("zune-jpeg", |picture: &&Picture| {
            zune_planes(picture)[0].len()
        }),
    ];
    compare(&format!("{title}: JPEG to planes"), &baseline, &to_planes);
    let to_scaled_pixels = [
        Contender::new("ours", |picture: &&Picture| {
            decode_and_scale(&picture.image, picture.scaled_size())
                .unwrap()
                .len()
        }),
        Contender::new("zune-jpeg, fast_image_resize", |picture: &&Picture| {
            zune_scaled(picture).len()
        }),
    ];
    compare(
        &format!("{title}: JPEG to scaled pixels"),
        &baseline,
        &to_scaled_pixels,
    );
}

fn zune_planes(picture: &Picture) -> [Vec<u8>; 3] {
    let mut decoder = JpegDecoder::new(ZCursor::new(&picture.file));
    decoder.decode_headers().unwrap();
    let mut raw = decoder.raw_output();
    let layout = raw.layout().unwrap();
    let mut planes: [Vec<u8>; 3] = std::array::from_fn(|index| vec![0; layout[index].byte_size]);
    raw.decode_into_planes(&mut planes.each_mut().map(Vec::as_mut_slice))
        .unwrap();
    black_box(planes)
}

/// Scales with the same filter as the painter does.
fn zune_scaled(picture: &Picture) -> Vec<u8> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&picture.file), options);
    let pixels = decoder.decode().unwrap();
    let size = picture.image.size();
    let source =
        TypedImageRef::<U8x4>::from_buffer(size.width as u32, size.height as u32, &pixels).unwrap();

    let size = picture.scaled_size();
    let mut scaled = vec![0; size.area() as usize * 4];
    let mut target =
        TypedImage::<U8x4>::from_buffer(size.width as u32, size.height as u32, &mut scaled)
            .unwrap();
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
        .use_alpha(false);
    Resizer::new()
        .resize_typed(&source, &mut target, &options)
        .unwrap();
    black_box(scaled)
}

fn compare_compressors(title: &str, pictures: &[Picture]) {
    let bitmaps: Vec<Bitmap> = pictures.iter().map(Picture::bitmap).collect();
    let library = |name, compression, filter| {
        Contender::new(name, move |bitmap: &Bitmap| {
            library_png(bitmap, compression, filter).len()
        })
    };
    let fdeflate = DeflateCompression::FdeflateUltraFast;
    let contenders = [
        Contender::new("ours", |bitmap: &Bitmap| {
            Format::Png.encode(bitmap, 300.0).unwrap().len()
        }),
        library("png, fdeflate, Up (Fastest)", fdeflate, Filter::Up),
        library("png, fdeflate, Paeth", fdeflate, Filter::Paeth),
        library("png, fdeflate, adaptive (Fast)", fdeflate, Filter::Adaptive),
        library(
            "png, zlib level 1, Paeth",
            DeflateCompression::Level(1),
            Filter::Paeth,
        ),
        library(
            "png, zlib level 2, Paeth",
            DeflateCompression::Level(2),
            Filter::Paeth,
        ),
    ];
    compare(&format!("{title}: pixels to PNG"), &bitmaps, &contenders);
}

/// Writes an opaque bitmap as RGB, as ours does.
fn library_png(bitmap: &Bitmap, compression: DeflateCompression, filter: Filter) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.width, bitmap.height);
    encoder.set_deflate_compression(compression);
    encoder.set_filter(filter);
    let rgb;
    let samples = if bitmap.is_opaque() {
        encoder.set_color(png::ColorType::Rgb);
        rgb = without_alpha(bitmap);
        &rgb
    } else {
        encoder.set_color(png::ColorType::Rgba);
        &bitmap.rgba
    };
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(samples).unwrap();
    writer.finish().unwrap();
    file
}

fn without_alpha(bitmap: &Bitmap) -> Vec<u8> {
    let rgb: Vec<[u8; 3]> = bitmap
        .pixels()
        .iter()
        .map(|&[r, g, b, _]| [r, g, b])
        .collect();
    rgb.into_flattened()
}

/// One way of doing a job. Its work gives the size of what it made.
struct Contender<T> {
    name: &'static str,
    work: Box<dyn Fn(&T) -> usize>,
}

impl<T> Contender<T> {
    fn new(name: &'static str, work: impl Fn(&T) -> usize + 'static) -> Self {
        Self {
            name,
            work: Box::new(work),
        }
    }

    fn bytes(&self, inputs: &[T]) -> usize {
        inputs.iter().map(&self.work).sum()
    }

    /// The milliseconds that one input takes, over one round.
    fn time(&self, inputs: &[T]) -> f64 {
        let start = processor_time();
        let mut count = 0;
        while processor_time() - start < SHORTEST_ROUND {
            black_box(self.bytes(black_box(inputs)));
            count += inputs.len();
        }
        (processor_time() - start).as_secs_f64() * 1000.0 / count as f64
    }
}

/// Lets the contenders take turns, and prints each one's medians against those of the first.
fn compare<T>(title: &str, inputs: &[T], contenders: &[Contender<T>]) {
    if inputs.is_empty() {
        return;
    }
    let mut rounds: Vec<Vec<f64>> = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push(
            contenders
                .iter()
                .map(|contender| contender.time(inputs))
                .collect(),
        );
    }
    println!("{title}, {} pictures", inputs.len());
    let first_bytes = contenders[0].bytes(inputs) as f64;
    for (index, contender) in contenders.iter().enumerate() {
        let time = median(rounds.iter().map(|round| round[index]));
        let time_ratio = median(rounds.iter().map(|round| round[index] / round[0]));
        let bytes = contender.bytes(inputs) as f64;
        let kilobytes = bytes / inputs.len() as f64 / 1000.0;
        let size_ratio = bytes / first_bytes;
        let name = contender.name;
        println!(
            "  {name:32} {time:7.2} ms  × {time_ratio:5.2}  {kilobytes:7.0} kB  × {size_ratio:4.2}"
        );
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// How long this thread has run, on Linux. Elsewhere it is the time since the first call.
fn processor_time() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    match statistics.split(' ').next().map(str::parse) {
        Some(Ok(nanoseconds)) if nanoseconds > 0 => Duration::from_nanos(nanoseconds),
        _ => START.elapsed(),
    }
}
