package iff

import "fmt"

// raster is the uncompressed body: for each line, each plane and then the mask.
type raster struct {
	*form
	data     []byte
	stride   int // bytes in one plane of one line
	lineSize int
}

func (f *form) unpack() (raster, error) {
	r := raster{form: f, data: f.body}
	if f.chunky {
		r.stride = f.width + f.width%2
		r.lineSize = r.stride
	} else {
		r.stride = (f.width + 15) / 16 * 2
		r.lineSize = r.stride * f.planes
	}
	if f.hasMaskPlane() {
		r.lineSize += r.stride
	}
	if f.compression == byteRun1 {
		r.data = expandRuns(f.body, int64(r.lineSize)*int64(f.height))
	}
	// Deluxe Paint pads an odd PBM line to an even length; its imitators may not.
	if f.chunky && !f.bodyIsCut && int64(len(r.data)) == int64(f.width)*int64(f.height) {
		r.lineSize = f.width
	}
	if lines := len(r.data) / r.lineSize; lines < f.height {
		return r, fmt.Errorf("iff: the file is cut short in line %d of %d", lines+1, f.height)
	}
	return r, nil
}

// expandRuns undoes ByteRun1, stopping once it has size bytes. It takes the
// picture as one stream, so a run may go on into the next plane or line.
func expandRuns(packed []byte, size int64) []byte {
	const filler = -128
	var expanded []byte
	for len(packed) >= 2 && int64(len(expanded)) < size {
		switch code := int(int8(packed[0])); {
		case code >= 0:
			end := min(2+code, len(packed))
			expanded, packed = append(expanded, packed[1:end]...), packed[end:]
		case code == filler:
			packed = packed[1:]
		default:
			for range 1 - code {
				expanded = append(expanded, packed[1])
			}
			packed = packed[2:]
		}
	}
	return expanded
}

// readLine gathers each pixel's bits, the first plane's being the lowest.
func (r raster) readLine(y int, values []uint32) {
	line := r.data[y*r.lineSize:]
	if r.chunky {
		for x := range values {
			values[x] = uint32(line[x])
		}
		return
	}
	clear(values)
	for plane := range r.planes {
		bits := line[plane*r.stride:]
		for x := range values {
			values[x] |= bit(bits, x) << plane
		}
	}
}

func (r raster) isMaskedOut(x, y int) bool {
	return r.hasMaskPlane() && bit(r.data[y*r.lineSize+r.planes*r.stride:], x) == 0
}

func bit(bits []byte, x int) uint32 { return uint32(bits[x>>3] >> (7 - x&7) & 1) }
