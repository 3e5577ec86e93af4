#include "widgets/model/icons.h"

#include "widgets/model/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace sweepscope::ui {
namespace {

class TintedSvgEngine : public QIconEngine {
public:
    TintedSvgEngine(QString name, const QColor& colour) : name_(std::move(name)), colour_(colour) {}

    QIconEngine* clone() const override { return new TintedSvgEngine(name_, colour_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString tint = (mode == QIcon::Disabled ? theme::disabled_text : colour_).name();
        const QString key = QString("%1 %2 %3 %4").arg(name_, tint).arg(size.width()).arg(size.height());
        QPixmap drawn;
        if (!size.isEmpty() && !QPixmapCache::find(key, &drawn)) {
            drawn = render(size, tint);
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QPixmap render(const QSize& size, const QString& tint) const {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QFile file(":/icons/" + name_ + ".svg");
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon named %s", qPrintable(name_));
            return drawn;
        }
        QPainter painter(&drawn);
#ifdef QT_SVG_LIB
        QSvgRenderer(file.readAll().replace("currentColor", tint.toLatin1())).render(&painter);
#else
        // The cross-compiled Qt has no SVG module, so the build has drawn each icon, large and in black.
        const QImage large(":/icons/" + name_ + ".png");
        painter.drawImage(0, 0, large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        if (file.readAll().contains("currentColor")) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(drawn.rect(), QColor(tint));
        }
#endif
        return drawn;
    }

    QString name_;
    QColor colour_;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedSvgEngine(name, colour.isValid() ? colour : theme::text));
}

} // namespace sweepscope::ui
