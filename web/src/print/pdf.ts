// The legacy build also runs in browsers that are a year or two old.
import { GlobalWorkerOptions, getDocument, type PDFPageProxy, PDFWorker } from 'pdfjs-dist/legacy/build/pdf.mjs';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';
import { reportFailure } from '../base/problems/reportFailure';

GlobalWorkerOptions.workerSrc = workerUrl;

export type PdfPage = {
  /** Width over height. */
  ratio: number;
  /** Paints the page, and gives a function that cancels the painting. */
  paint: (canvas: HTMLCanvasElement, width: number, onPainted: () => void) => () => void;
};

export type Pdf = { pages: PdfPage[]; close: () => void };

// Starting a worker takes longer than reading a preview, so all of them share one.
let worker: PDFWorker | undefined;

export async function openPdf(data: ArrayBuffer, mostPages: number): Promise<Pdf> {
  worker ??= new PDFWorker();
  // The browser's own decoder reads a sheet of JPEG art several times as fast as the one in pdf.js.
  const loading = getDocument({
    data,
    worker,
    isImageDecoderSupported: 'ImageDecoder' in window,
    useWasm: false,
    verbosity: 0,
  });
  const pdf = await loading.promise;
  const numbers = Array.from({ length: Math.min(pdf.numPages, mostPages) }, (_, at) => at + 1);
  const pages = await Promise.all(numbers.map((number) => pdf.getPage(number)));
  return { pages: pages.map(paintable), close: () => void loading.destroy() };
}

/**
 * Wraps a page so that it paints on a spare canvas first. The visible canvas keeps its old page until the new one is
 * complete.
 */
function paintable(page: PDFPageProxy): PdfPage {
  const natural = page.getViewport({ scale: 1 });
  function paint(canvas: HTMLCanvasElement, width: number, onPainted: () => void) {
    const viewport = page.getViewport({ scale: width / natural.width });
    const size = { width: Math.round(viewport.width), height: Math.round(viewport.height) };
    const spareCanvas = Object.assign(document.createElement('canvas'), size);
    const painting = page.render({ canvas: spareCanvas, viewport });
    let isCancelled = false;
    painting.promise.then(
      () => {
        if (isCancelled) return;
        Object.assign(canvas, size).getContext('2d')?.drawImage(spareCanvas, 0, 0);
        onPainted();
      },
      (error) => {
        if (!isCancelled && error?.name !== 'RenderingCancelledException') reportFailure(error);
      },
    );
    return () => {
      isCancelled = true;
      painting.cancel();
    };
  }
  return { ratio: natural.width / natural.height, paint };
}
