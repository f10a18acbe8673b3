-- Write a table's read models with their checkpoint, unless another worker has moved it.
-- The keys end with the lobby's lists, and `shown` has a 1 for each that holds the table.
local models, standings, deadlines, commits = unpack(KEYS)
local seq, hash = ARGV[1], ARGV[2]
local id, expected, afresh, at, shown, deadline, channel, update, field_count = unpack(ARGV, 3, 11)

if (redis.call('HGET', models, 'checkpoint') or '') ~= expected then
  return 0
end
-- The commits may have been read from a master that has since been replaced by one without them.
local last = redis.call('XRANGE', commits, seq, seq)[1]
if not last or last[2][4] ~= hash then
  return 0
end

if afresh == '1' then
  redis.call('DEL', models, standings)
end
local last_field = 11 + tonumber(field_count)
redis.call('HSET', models, unpack(ARGV, 12, last_field))
for index = last_field + 1, #ARGV do
  redis.call('RPUSH', standings, ARGV[index])
end
for index = 1, #shown do
  if shown:sub(index, index) == '1' then
    redis.call('ZADD', KEYS[4 + index], at, id)
  else
    redis.call('ZREM', KEYS[4 + index], id)
  end
end
if deadline ~= '' then
  redis.call('ZADD', deadlines, deadline, id)
else
  redis.call('ZREM', deadlines, id)
end
redis.call('PUBLISH', channel, update)
return 1
