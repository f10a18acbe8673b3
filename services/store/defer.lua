-- Move a table's deadline, or with '' drop it, if it still lies between `earliest` and `latest`.
-- One that a projector has written meanwhile stays.
local deadlines = KEYS[1]
local id, earliest, latest, deadline = unpack(ARGV)

local due = tonumber(redis.call('ZSCORE', deadlines, id) or '')
if not due or due < tonumber(earliest) or due > tonumber(latest) then
  return 0
end
if deadline == '' then
  redis.call('ZREM', deadlines, id)
else
  redis.call('ZADD', deadlines, deadline, id)
end
return 1
