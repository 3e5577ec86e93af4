#include "core/formats/content/database_connection.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <errmsg.h>
#include <mysql.h>

#include <cstdlib>

namespace sweepscope::formats {
namespace {

constexpr unsigned connect_seconds = 10;
constexpr unsigned answer_seconds = 30;

const char* or_null(const std::string& text) {
    return text.empty() ? nullptr : text.c_str();
}

} // namespace

DatabaseConnection::DatabaseConnection(DatabaseLogin login)
    : login_(std::move(login)), name_(fmt::format("database {}", login_.address.database)),
      connection_(nullptr, [](MYSQL* connection) { mysql_close(connection); }) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing here changes the environment
    if (const char* password = std::getenv("MYSQL_PWD"); password != nullptr && !login_.password) {
        login_.password = password;
    }
    connect("cannot connect");
}

void DatabaseConnection::connect(std::string_view trouble) {
    const DatabaseAddress& address = login_.address;
    connection_.reset(mysql_init(nullptr));
    MYSQL* connection = connection_.get();
    // Left to itself, the client would take "localhost" for whichever socket its option file names.
    const unsigned protocol = address.socket.empty() ? MYSQL_PROTOCOL_TCP : MYSQL_PROTOCOL_SOCKET;
    const unsigned no_local_files = 0;
    mysql_options(connection, MYSQL_OPT_PROTOCOL, &protocol);
    mysql_options(connection, MYSQL_OPT_LOCAL_INFILE, &no_local_files);
    mysql_options(connection, MYSQL_OPT_CONNECT_TIMEOUT, &connect_seconds);
    mysql_options(connection, MYSQL_OPT_READ_TIMEOUT, &answer_seconds);
    mysql_options(connection, MYSQL_OPT_WRITE_TIMEOUT, &answer_seconds);
    mysql_options(connection, MYSQL_SET_CHARSET_NAME, "utf8mb4");
    mysql_options(connection, MYSQL_INIT_COMMAND, "SET SESSION TRANSACTION READ ONLY");
    if (!login_.password) {
        mysql_options(connection, MYSQL_READ_DEFAULT_GROUP, "client");
    }
    const std::string host = address.host == "localhost" && address.socket.empty() ? "127.0.0.1" : address.host;
    if (!mysql_real_connect(connection, address.socket.empty() ? host.c_str() : "localhost", or_null(address.user),
                            login_.password ? login_.password->c_str() : nullptr, address.database.c_str(),
                            address.port, or_null(address.socket), 0)) {
        refuse(trouble);
    }
}

void DatabaseConnection::refuse(std::string_view what) {
    failure_ = fmt::format("{}: {}: {}", name_, what, printable(mysql_error(connection_.get())));
    throw Error(failure_);
}

std::vector<std::vector<std::string>> DatabaseConnection::select(const std::string& query) {
    if (!failure_.empty()) {
        throw Error(failure_);
    }
    const auto ask = [&] {
        return mysql_real_query(connection_.get(), query.data(), static_cast<unsigned long>(query.size())) == 0;
    };
    bool is_answered = ask();
    // A server hangs up on a window that has been left open overnight.
    if (const unsigned cause = mysql_errno(connection_.get());
        cause == CR_SERVER_GONE_ERROR || cause == CR_SERVER_LOST) {
        connect("it has gone away");
        is_answered = ask();
    }
    const std::unique_ptr<MYSQL_RES, void (*)(MYSQL_RES*)> result(is_answered ? mysql_store_result(connection_.get())
                                                                              : nullptr,
                                                                  [](MYSQL_RES* rows) { mysql_free_result(rows); });
    if (!result) {
        refuse("cannot be read");
    }
    std::vector<std::vector<std::string>> rows;
    while (MYSQL_ROW values = mysql_fetch_row(result.get())) {
        const unsigned long* lengths = mysql_fetch_lengths(result.get());
        std::vector<std::string>& row = rows.emplace_back();
        for (unsigned i = 0; i < mysql_num_fields(result.get()); ++i) {
            row.emplace_back(values[i] != nullptr ? values[i] : "", lengths[i]);
        }
    }
    return rows;
}

} // namespace sweepscope::formats
