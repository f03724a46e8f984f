// Runs in a worker, below the xz-decompress package, so that unpacking takes no time from the page.
// It is sent one file, as chunks and then null. It answers with a Blob, or with what went wrong.

function start(stream) {
  onmessage = ({ data }) => (data ? stream.enqueue(data) : stream.close());
}

const chunks = [];
new self["xz-decompress"].XzReadableStream(new ReadableStream({ start }))
  .pipeTo(new WritableStream({ write: (chunk) => chunks.push(chunk) }))
  .then(() => new Blob(chunks), String)
  .then((answer) => postMessage(answer));
