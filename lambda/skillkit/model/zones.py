"""Time zones by IANA name."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

# For a device whose zone is unknown. Each is where most speakers live, or midway between.
_BY_COUNTRY = {
    "AU": "Australia/Sydney",
    "CA": "America/Toronto",
    "DE": "Europe/Berlin",
    "ES": "Europe/Madrid",
    "FR": "Europe/Paris",
    "GB": "Europe/London",
    "IN": "Asia/Kolkata",
    "IT": "Europe/Rome",
    "MX": "America/Mexico_City",
    "US": "America/Chicago",
}


def usual_zone(locale: str) -> str:
    return _BY_COUNTRY.get(locale.partition("-")[2], "UTC")


def zone_named(name: str) -> tzinfo | None:
    if name == "UTC":
        return UTC
    # Loaded only by a turn that needs the date.
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError, TypeError):
        return None


def date_in(zone: str, moment: datetime) -> date:
    return moment.astimezone(zone_named(zone) or UTC).date()


def end_of(day: date, zone: str) -> datetime:
    """In UTC, so that a difference from it is true across a clock change."""
    return datetime.combine(day + timedelta(1), time(), zone_named(zone) or UTC).astimezone(UTC)


def check_day(day: str) -> None:
    """Raise ValueError unless it is a date, with room to count days on either side."""
    if not 1 < date.fromisoformat(day).year < 9999:
        raise ValueError("no game is played on that date")
