#include "ui/settings/ScheduleGrid.h"

#include <QKeyEvent>
#include <QLocale>
#include <QPainter>
#include <QTime>

namespace rookery::ui {
namespace {

size_t hourOf(QPoint cell)
{
    return static_cast<size_t>(cell.y()) * 24 + static_cast<size_t>(cell.x());
}

QPoint insideWeek(QPoint cell)
{
    return {std::clamp(cell.x(), 0, 23), std::clamp(cell.y(), 0, 6)};
}

} // namespace

ScheduleGrid::ScheduleGrid()
{
    setAccessibleName(tr("Hours to mine in"));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(8 * (fontMetrics().height() + 2));
}

void ScheduleGrid::setHours(const WeekHours& hours)
{
    m_hours = hours;
    moveCursor(m_cursor);
}

QRectF ScheduleGrid::cellArea(QPoint cell) const
{
    const double left = fontMetrics().horizontalAdvance("MMMM");
    const QSizeF size((width() - left) / 24, height() / 8.0);
    return {QPointF(left + cell.x() * size.width(), (cell.y() + 1) * size.height()), size};
}

QPoint ScheduleGrid::cellAt(QPointF position) const
{
    const QRectF first = cellArea({});
    return insideWeek({qFloor((position.x() - first.left()) / first.width()),
                       qFloor((position.y() - first.top()) / first.height())});
}

void ScheduleGrid::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int hour = 0; hour < 24; hour += 3)
        painter.drawText(cellArea({hour, -1}).adjusted(1, 0, 60, 0), Qt::AlignVCenter,
                         QTime(hour, 0).toString("HH:mm"));
    for (int day = 0; day < 7; ++day) {
        const QRectF first = cellArea({0, day});
        painter.drawText(QRectF(0, first.top(), first.left(), first.height()), Qt::AlignVCenter,
                         QLocale().dayName(day + 1, QLocale::ShortFormat));
    }
    for (int hour = 0; hour < 7 * 24; ++hour) {
        const QPoint cell(hour % 24, hour / 24);
        painter.setPen(hasFocus() && cell == m_cursor ? QPen(palette().color(QPalette::Text), 1.5)
                                                      : Qt::NoPen);
        painter.setBrush(m_hours[hourOf(cell)] ? palette().highlight() : palette().mid());
        painter.drawRoundedRect(cellArea(cell).adjusted(1, 1, -1, -1), 2, 2);
    }
}

void ScheduleGrid::moveCursor(QPoint cell)
{
    m_cursor = insideWeek(cell);
    setAccessibleDescription(QString("%1 %2:00, %3")
                                 .arg(QLocale().dayName(m_cursor.y() + 1))
                                 .arg(m_cursor.x())
                                 .arg(m_hours[hourOf(m_cursor)] ? tr("on") : tr("off")));
    update();
}

void ScheduleGrid::mousePressEvent(QMouseEvent* event)
{
    m_beforeDrag = m_hours;
    m_dragStart = cellAt(event->position());
    mouseMoveEvent(event);
}

void ScheduleGrid::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint end = cellAt(event->position());
    const QRect dragged = QRect::span(m_dragStart, end);
    m_hours = m_beforeDrag;
    for (int day = dragged.top(); day <= dragged.bottom(); ++day) {
        for (int hour = dragged.left(); hour <= dragged.right(); ++hour)
            m_hours[hourOf({hour, day})] = !m_beforeDrag[hourOf(m_dragStart)];
    }
    moveCursor(end);
}

void ScheduleGrid::mouseReleaseEvent(QMouseEvent*)
{
    Q_EMIT edited(m_hours);
}

void ScheduleGrid::keyPressEvent(QKeyEvent* event)
{
    static const QMap<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (steps.contains(event->key()))
        moveCursor(m_cursor + steps[event->key()]);
    else if (event->key() == Qt::Key_Space)
        Q_EMIT edited(WeekHours(m_hours).flip(hourOf(m_cursor)));
    else
        QWidget::keyPressEvent(event);
}

} // namespace rookery::ui
