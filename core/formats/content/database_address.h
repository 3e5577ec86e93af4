// Where a live MySQL or MariaDB database is. An address never holds a password.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sweepscope::formats {

struct DatabaseAddress {
    /// Empty for the user that the client's option file names.
    std::string user;
    std::string host;
    std::uint16_t port = 3306;
    std::string database = "ace_world";
    /// A Unix socket, in place of the port.
    std::string socket;

    bool operator==(const DatabaseAddress&) const = default;
};

/// It begins "mysql://" or "mariadb://".
bool is_database_address(std::string_view text);

/// "mysql://user@host:port/database?socket=PATH", of which only the host is needed. Throws an Error, which never quotes
/// the text, if it is malformed or holds a password.
DatabaseAddress parse_database_address(std::string_view text);
std::string to_string(const DatabaseAddress& address);

/// An address that the user has given in this run of the program. No file can make one, so that opening a stranger's
/// scenario never sends a password anywhere.
struct DatabaseLogin {
    DatabaseAddress address;
    /// With none it comes from MYSQL_PWD, or else from the [client] group of the client's option files.
    std::optional<std::string> password;
};

} // namespace sweepscope::formats
