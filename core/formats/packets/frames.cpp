// This is the only user of libpcap, and it only ever opens files.
#include "core/formats/packets/frames.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/packets/mixed_pcapng.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <array>
#include <memory>

namespace sweepscope::packets {
namespace {

constexpr std::uint32_t ipv4_ether_type = 0x0800;
/// What files call raw IP. libpcap turns it into DLT_RAW, whose number varies between systems.
constexpr int raw_link_type = 101;

std::string_view rest_if(bool holds_ipv4, std::string_view frame, std::size_t offset) {
    return holds_ipv4 && offset <= frame.size() ? frame.substr(offset) : std::string_view();
}

/// `type` says what begins at `offset`.
std::string_view after_vlan_tags(std::uint32_t type, std::string_view frame, std::size_t offset) {
    for (; type == 0x8100 || type == 0x88A8; offset += 4) {
        type = number_at(frame, offset + 2, 2);
    }
    return rest_if(type == ipv4_ether_type, frame, offset);
}

using Handle = std::unique_ptr<pcap_t, decltype(&pcap_close)>;

#ifdef _WIN32
/// Windows has no streams in memory. The nearest thing is a file that nobody else can open, and that goes when closed.
pcap_t* open_in_memory(std::string_view bytes, char* complaint) {
    std::array<wchar_t, MAX_PATH> name{};
    if (GetTempFileNameW(std::filesystem::temp_directory_path().c_str(), L"ssc", 0, name.data()) == 0) {
        return nullptr;
    }
    HANDLE file = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    DWORD written = 0;
    if (!WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) ||
        SetFilePointer(file, 0, nullptr, FILE_BEGIN) != 0) {
        CloseHandle(file);
        return nullptr;
    }
    return pcap_hopen_offline(reinterpret_cast<intptr_t>(file), complaint);
}
#else
pcap_t* open_in_memory(std::string_view bytes, char* complaint) {
    std::FILE* stream = fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "rb");
    pcap_t* capture = stream != nullptr ? pcap_fopen_offline(stream, complaint) : nullptr;
    if (stream != nullptr && capture == nullptr) {
        std::fclose(stream);
    }
    return capture;
}
#endif

/// libpcap's own messages quote numbers from the file, so they are classified and never passed on.
Handle open_capture(const PacketFile& file) {
    std::array<char, PCAP_ERRBUF_SIZE> complaint{};
    [[maybe_unused]] static const int takes_utf8_paths = pcap_init(PCAP_CHAR_ENC_UTF_8, complaint.data());
    // To libpcap the relative name "-" is the standard input.
    Handle handle(file.contents
                      ? open_in_memory(*file.contents, complaint.data())
                      : pcap_open_offline(to_utf8(std::filesystem::absolute(file.path)).c_str(), complaint.data()),
                  pcap_close);
    if (!handle) {
        fail("{}: cannot be read as a pcap or pcapng file: its header is damaged or cut short", to_utf8(file.path));
    }
    return handle;
}

std::uintmax_t size_of(const PacketFile& file) {
    std::error_code error;
    const std::uintmax_t size = file.contents ? file.contents->size() : std::filesystem::file_size(file.path, error);
    if (error) {
        fail("{}: cannot be read: {}", to_utf8(file.path), error.message());
    }
    return size;
}

} // namespace

bool looks_like_packet_capture(std::string_view head) {
    constexpr std::array<std::uint32_t, 5> magic_numbers{0xA1B2C3D4, 0xD4C3B2A1, 0xA1B23C4D, 0x4D3CB2A1, 0x0A0D0D0A};
    const std::uint32_t magic = number_at(head, 0, 4);
    // A text file may begin with pcapng's four bytes, which are line ends, but not go on with its byte-order mark.
    const std::uint32_t order = number_at(head, 8, 4);
    return std::ranges::count(magic_numbers, magic) > 0 &&
           (magic != magic_numbers.back() || order == 0x1A2B3C4D || order == 0x4D3C2B1A);
}

bool read_frames(const PacketFile& file, Progress& progress, const FrameTaker& take) {
    constexpr std::uint32_t least_frame_header = 16;
    progress.start(size_of(file));
    const Handle capture = open_capture(file);
    const int link_type = pcap_datalink(capture.get());
    std::uint64_t taken = 0;
    pcap_pkthdr* header = nullptr;
    const u_char* bytes = nullptr;
    int status = 0;
    for (; (status = pcap_next_ex(capture.get(), &header, &bytes)) == 1; ++taken) {
        take({link_type,
              header->ts.tv_sec,
              static_cast<double>(header->ts.tv_usec) / 1e6,
              {reinterpret_cast<const char*>(bytes), header->caplen}});
        progress.advance(header->caplen + least_frame_header);
    }
    const std::string_view complaint = pcap_geterr(capture.get());
    if (status != PCAP_ERROR || complaint.starts_with("truncated")) {
        return true;
    }
    // A section of the other byte order is first taken for a block of an absurd length.
    return read_mixed_pcapng(file, taken, progress, take);
}

std::string link_type_name(int link_type) {
    const char* name = pcap_datalink_val_to_description(link_type);
    return name != nullptr ? name : "unknown";
}

std::optional<std::string_view> ipv4_packet_of(const LinkFrame& frame) {
    const std::string_view bytes = frame.bytes;
    switch (frame.link_type) {
    case DLT_EN10MB:
        return after_vlan_tags(number_at(bytes, 12, 2), bytes, 14);
    case DLT_LINUX_SLL:
        return after_vlan_tags(number_at(bytes, 14, 2), bytes, 16);
    case DLT_LINUX_SLL2:
        return after_vlan_tags(number_at(bytes, 0, 2), bytes, 20);
    case DLT_NULL:
    case DLT_LOOP:
        return rest_if(number_at(bytes, 0, 4) == 2 || number_at(bytes, 0, 4) == 0x02000000, bytes, 4);
    case raw_link_type:
    case DLT_RAW:
    case DLT_IPV4:
        return bytes;
    default:
        return std::nullopt;
    }
}

} // namespace sweepscope::packets
