package store

import "time"

const (
	day = 24 * time.Hour
	// recentBackups are kept however close together they were made.
	recentBackups = 12
	// Past maxBackupBytes the oldest backups go, but never the newest leastBackups.
	maxBackupBytes = 512 << 20
	leastBackups   = 3
)

// expired picks the backups to delete from a list that starts with the newest.
// Besides the recent ones and the very first, the last of each period stays.
func expired(list []Backup, now time.Time) []Backup {
	type slot struct {
		period string
		reason Reason
	}
	var gone []Backup
	var total int64
	filled := map[slot]bool{}
	for i, backup := range list {
		its := slot{period(backup.Time, now), backup.Reason}
		wanted := i < recentBackups || i == len(list)-1 || !filled[its]
		if !wanted || i >= leastBackups && total+backup.size > maxBackupBytes {
			gone = append(gone, backup)
			continue
		}
		filled[its] = true
		total += backup.size
	}
	return gone
}

// period is longer the older a backup is. The shortest keeps a burst of outside changes from displacing the last hour.
func period(made, now time.Time) string {
	switch age := now.Sub(made); {
	case age < time.Hour:
		return made.Truncate(backUpEvery).String()
	case age < day:
		return made.Format("2006-01-02 15")
	case age < 31*day:
		return made.Format(time.DateOnly)
	}
	return made.Format("2006-01")
}
