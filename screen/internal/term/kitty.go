package term

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
)

// kitty is the encoder for kitty's graphics protocol. Each patch is an image, numbered
// by its first cell. Sending it again replaces it, so the terminal holds no more than it shows.
type kitty struct {
	png  png.Encoder
	file bytes.Buffer
}

func newKitty() *kitty {
	return &kitty{png: png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(oneBuffer)}}
}

// oneBuffer keeps a compressor between images, since making one costs more than a patch does.
type oneBuffer struct{ kept *png.EncoderBuffer }

func (b *oneBuffer) Get() *png.EncoderBuffer     { return b.kept }
func (b *oneBuffer) Put(used *png.EncoderBuffer) { b.kept = used }

func imageNumber(patch image.Rectangle) int { return (patch.Min.Y+1)<<12 + patch.Min.X }

func (k *kitty) draw(out *bytes.Buffer, m Image, patches []image.Rectangle) {
	const longestChunk = 4096
	for _, patch := range patches {
		k.file.Reset()
		_ = k.png.Encode(&k.file, m.render(patch)) // the image is not empty, and a buffer cannot fail
		data := base64.StdEncoding.EncodeToString(k.file.Bytes())
		moveTo(out, patch)
		// Transmit and show a PNG, with no reply and without moving the cursor.
		fmt.Fprintf(out, "\x1b_Ga=T,f=100,i=%d,p=1,C=1,q=2,", imageNumber(patch))
		for ; len(data) > longestChunk; data = data[longestChunk:] {
			fmt.Fprintf(out, "m=1;%s\x1b\\\x1b_Gq=2,", data[:longestChunk])
		}
		fmt.Fprintf(out, "m=0;%s\x1b\\", data)
	}
}

func (*kitty) erase(out *bytes.Buffer, patch image.Rectangle) {
	fmt.Fprintf(out, "\x1b_Ga=d,d=I,i=%d,q=2\x1b\\", imageNumber(patch))
}
