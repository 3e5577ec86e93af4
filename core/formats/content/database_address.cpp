#include "core/formats/content/database_address.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <regex>

namespace sweepscope::formats {

bool is_database_address(std::string_view text) {
    const std::string lower = to_lower(trim(text));
    return lower.starts_with("mysql://") || lower.starts_with("mariadb://");
}

DatabaseAddress parse_database_address(std::string_view text) {
    constexpr std::size_t longest = 1000;
    static const std::regex with_password(R"(^\w+://[^/@:]*:.*@|[?&](password|pwd)=)", std::regex::icase);
    static const std::regex address(
        R"(\w+://(?:([^/@:]+)@)?(?:([\w.-]+)|\[([\da-fA-F:.]+)\])(?::(\d{1,5}))?(?:/([\w$-]*))?(?:\?socket=(.+))?)");
    const std::string given(trim(text).substr(0, longest));
    if (std::regex_search(given, with_password)) {
        fail("a database's address must not hold its password, which other users of the machine could then read. Give "
             "it at the prompt, in MYSQL_PWD or in the client's option file");
    }
    std::smatch parts;
    const bool matches =
        is_database_address(given) && given.size() < longest && std::regex_match(given, parts, address);
    const std::int64_t port = matches ? parse_integer(parts.str(4)).value_or(DatabaseAddress{}.port) : 0;
    if (port < 1 || port > UINT16_MAX) {
        fail("a database's address looks like mysql://user@host:3306/ace_world");
    }
    return {parts.str(1), parts.str(2) + parts.str(3), static_cast<std::uint16_t>(port),
            parts.length(5) > 0 ? parts.str(5) : DatabaseAddress{}.database, parts.str(6)};
}

std::string to_string(const DatabaseAddress& address) {
    const std::string host = address.host.find(':') == std::string::npos ? address.host : "[" + address.host + "]";
    const std::string start = fmt::format("mysql://{}{}{}", address.user, address.user.empty() ? "" : "@", host);
    return address.socket.empty() ? fmt::format("{}:{}/{}", start, address.port, address.database)
                                  : fmt::format("{}/{}?socket={}", start, address.database, address.socket);
}

} // namespace sweepscope::formats
