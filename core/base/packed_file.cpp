#include "core/base/packed_file.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <memory>

namespace sweepscope {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t packed_member_limit = 500'000;

class Unpacker {
public:
    Unpacker(std::string_view bytes, std::string_view origin, std::uintmax_t limit) : origin_(origin), limit_(limit) {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_7zip,
              archive_read_support_format_tar, archive_read_support_format_raw}) {
            support(reader_.get());
        }
        check(archive_read_open_memory(reader_.get(), bytes.data(), bytes.size()));
    }

    std::vector<PackedMember> members() {
        std::vector<PackedMember> members;
        while (archive_entry* entry = next_file()) {
            members.push_back({name_of(entry), content(static_cast<std::uintmax_t>(archive_entry_size(entry)))});
        }
        return members;
    }

    std::string head(std::size_t count) {
        std::string bytes(count, '\0');
        const la_ssize_t read = next_file() != nullptr ? archive_read_data(reader_.get(), bytes.data(), count) : 0;
        return bytes.substr(0, static_cast<std::size_t>(std::max<la_ssize_t>(read, 0)));
    }

private:
    bool is_raw() const { return archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW; }

    std::string name_of(archive_entry* entry) const {
        const char* name = archive_entry_pathname_utf8(entry);
        return is_raw() || name == nullptr ? "" : name;
    }

    /// Null after the last.
    archive_entry* next_file() {
        for (archive_entry* entry = nullptr; check(archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
            if (is_raw() && archive_filter_count(reader_.get()) < 2) {
                fail("{}: cannot be unpacked: it is damaged or cut short", origin_);
            }
            if (++entries_ > packed_member_limit) {
                fail("{}: it holds more than the limit of {} files", origin_, packed_member_limit);
            }
            // macOS adds a file of attributes beside each real one.
            if (archive_entry_filetype(entry) == AE_IFREG && !name_of(entry).starts_with("__MACOSX/")) {
                return entry;
            }
        }
        return nullptr;
    }

    std::string content(std::uintmax_t stated_size) {
        std::string bytes;
        require_room(stated_size);
        bytes.reserve(stated_size);
        std::array<char, 1 << 16> block; // NOLINT(cppcoreguidelines-pro-type-member-init): filled before it is read
        while (const la_ssize_t count = archive_read_data(reader_.get(), block.data(), block.size())) {
            check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
            require_room(static_cast<std::uintmax_t>(count));
            unpacked_ += static_cast<std::uintmax_t>(count);
            bytes.append(block.data(), static_cast<std::size_t>(count));
        }
        return bytes;
    }

    void require_room(std::uintmax_t size) const {
        if (size > limit_ - unpacked_) {
            fail("{}: it unpacks to more than the limit of {} MB", origin_, limit_ >> 20);
        }
    }

    int check(int status) const {
        if (status < ARCHIVE_WARN) {
            const char* cause = archive_error_string(reader_.get());
            fail("{}: cannot be unpacked: {}", origin_, cause != nullptr ? cause : "it is damaged or cut short");
        }
        return status;
    }

    std::unique_ptr<archive, int (*)(archive*)> reader_{archive_read_new(), archive_read_free};
    std::string_view origin_;
    std::uintmax_t limit_;
    std::uintmax_t unpacked_ = 0;
    std::size_t entries_ = 0;
};

} // namespace

bool looks_packed(std::string_view head) {
    constexpr std::array signatures{"\x1F\x8B"sv, "PK\x03\x04"sv, "\xFD\x37zXZ"sv, "\x28\xB5\x2F\xFD"sv,
                                    "7z\xBC\xAF\x27\x1C"sv};
    return (head.starts_with("BZh") && head.find("1AY&SY") == 4) ||
           std::ranges::any_of(signatures, [head](std::string_view signature) { return head.starts_with(signature); });
}

std::vector<PackedMember> unpack(std::string_view bytes, std::string_view origin, std::uintmax_t limit) {
    return Unpacker(bytes, origin, limit).members();
}

std::string unpacked_head(const std::filesystem::path& path, std::size_t count) {
    constexpr std::size_t largest_packed_block = std::size_t{2} << 20U;
    constexpr std::uintmax_t largest_7z = std::uintmax_t{1} << 30U;
    std::string start = read_head(path, largest_packed_block);
    if (!looks_packed(start)) {
        return start.substr(0, count);
    }
    try {
        // A 7z archive has its directory at its end.
        const std::string bytes = start.starts_with("7z") ? read_file(path, largest_7z) : std::move(start);
        return Unpacker(bytes, {}, count).head(count);
    } catch (const Error&) {
        return {}; // whoever goes on to read it says why
    }
}

std::string read_unpacked(const std::filesystem::path& path, std::uintmax_t limit) {
    std::string bytes = read_file(path, limit);
    if (!looks_packed(bytes)) {
        return bytes;
    }
    std::vector<PackedMember> members = unpack(bytes, to_utf8(path), limit);
    if (members.size() != 1) {
        fail("{}: this archive holds {} files, and only one can be read: unpack it", to_utf8(path), members.size());
    }
    return std::move(members.front().bytes);
}

} // namespace sweepscope
