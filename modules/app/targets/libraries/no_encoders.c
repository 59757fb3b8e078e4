/* Nothing writes Vorbis, and the encoder's tables would be a good part of a page's size. */

#include <vorbis/vorbisenc.h>

int vorbis_encode_init_vbr(vorbis_info* info, long channels, long rate, float quality) {
    return OV_EIMPL;
}
