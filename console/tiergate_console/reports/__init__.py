"""What people and programs are shown: tables, scorecards, exports, pages and the doctor's findings."""
