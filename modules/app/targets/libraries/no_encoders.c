/* Nothing writes Vorbis or MP3, and their encoders would be a good part of a page's size. */

#include <vorbis/vorbisenc.h>

int vorbis_encode_init_vbr(vorbis_info* info, long channels, long rate, float quality) {
    return OV_EIMPL;
}

/* libsndfile's own stub leaves these out. */
int mpeg_l3_encoder_set_quality(void* file, double compression) {
    return 0;
}
int mpeg_l3_encoder_set_bitrate_mode(void* file, int mode) {
    return 0;
}
int mpeg_l3_encoder_get_bitrate_mode(void* file) {
    return 0;
}
int mpeg_l3_encoder_write_id3tag(void* file) {
    return 0;
}
